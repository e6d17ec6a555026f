const SHAPES = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  replay: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5",
  back: "M14 7l-5 5 5 5",
  forward: "M10 7l5 5-5 5",
  first: "M7 6v12M17 7l-5 5 5 5",
  last: "M17 6v12M7 7l5 5-5 5",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "M7 7l10 10M17 7L7 17",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  walls: "M4 5h16v14H4zM4 12h16M10 5v7M15 12v7",
  thinWalls: "M4 20V4h9M4 12h5M13 12h7v8h-8",
  oneWay: "M12 4v4M12 16v4M4 12h15M15.5 8.5L19 12l-3.5 3.5",
  links:
    "M5 15a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM19 15a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM5.5 15C8 2 16 2 18.5 15",
  down: "M7 10l5 5 5-5",
  terrain: "M3 19l6-12 4 7.5 2.5-4L21 19z",
  avoid: "M5 5h14v14H5zM9 9l6 6M15 9l-6 6",
  goals: "M5 21V4M5 5h11l-2.5 3.5L16 12H5M17 15v6M14 18h6",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  start: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  goal: "M6 21V4M6 5h12l-3 4 3 4H6",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  moon: "M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 2.5 3v1M12 16.8h.01",
};

export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}
