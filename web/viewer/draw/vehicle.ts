// A vehicle's search, its path, and its body at the poses that matter.
import type { Pose } from "taut";
import type { Driver } from "../search/driver";
import type { Point, Scene } from "../state/scene";
import { ahead, extentOf, posedEnds, poseOf } from "../state/vehicle";
import type { View } from "./camera";
import { clamp, type Pen } from "./canvas";
import { endRadius } from "./marks";
import type { Palette } from "./palette";

export const KNOB_PIXELS = 7;

/** The pixel of the handle that turns a pose: at the nose, and clear of the endpoint's marker. */
export function knobOf(view: View, scene: Scene, pose: Pose): Point {
  const least = (endRadius(view) + 2.5 * KNOB_PIXELS) / view.scale;
  return view.toPixel(ahead(pose, Math.max(extentOf(scene).front, least)));
}

export class VehicleMarks {
  constructor(
    private readonly pen: Pen,
    private readonly view: View,
    private readonly palette: Palette,
    private readonly driver: Driver,
  ) {}

  draw(): void {
    const { pen, palette, driver } = this;
    pen.save();
    pen.lineJoin = pen.lineCap = "round";
    this.tree();
    this.sweep();
    this.track(false, palette.path);
    this.track(true, palette.probe);
    const { pose } = driver;
    if (pose) this.body(pose, palette.open, 0.55);
    for (const end of posedEnds(driver.scene)) this.end(poseOf(driver.scene, end));
    pen.restore();
  }

  private stroke(color: string, width: number, alpha = 1): void {
    const { pen } = this;
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.globalAlpha = alpha;
    pen.stroke();
  }

  private tree(): void {
    const { pen, view } = this;
    const { branches, stations } = this.driver;
    pen.beginPath();
    for (let at = 0; at < branches.length; at += 4) {
      pen.moveTo(view.x(branches[at]), view.y(branches[at + 1]));
      pen.lineTo(view.x(branches[at + 2]), view.y(branches[at + 3]));
    }
    this.stroke(this.palette.expanded, 1, stations.length > 0 ? 0.3 : 0.8);
  }

  /** With a chevron that points ahead, if asked. */
  private outline({ x, y, yaw }: Pose, hasChevron: boolean): void {
    const { pen, view } = this;
    const { back, front, side } = extentOf(this.driver.scene);
    pen.save();
    pen.translate(view.x(x), view.y(y));
    pen.rotate(yaw);
    pen.scale(view.scale, view.scale);
    pen.rect(-back, -side, back + front, 2 * side);
    if (hasChevron) {
      const root = front - Math.min(side, front);
      pen.moveTo(root, -side);
      pen.lineTo(front, 0);
      pen.lineTo(root, side);
    }
    pen.restore();
  }

  private body(pose: Pose, color: string, fillAlpha: number): void {
    const { pen } = this;
    pen.beginPath();
    this.outline(pose, false);
    pen.fillStyle = color;
    pen.globalAlpha = fillAlpha;
    pen.fill();
    this.outline(pose, true);
    this.stroke(color, 1.5);
  }

  private sweep(): void {
    const { stations, scene } = this.driver;
    const spacing = Math.max(scene.vehicleLength / 3, 6 / this.view.scale);
    let due = 0;
    this.pen.beginPath();
    for (const station of stations) {
      if (station.travel < due) continue;
      this.outline(station, false);
      due = station.travel + spacing;
    }
    this.stroke(this.palette.path, 1, 0.35);
  }

  private track(isReverse: boolean, color: string): void {
    const { pen, view } = this;
    let isDown = false;
    pen.beginPath();
    for (const station of this.driver.stations) {
      if (isDown) pen.lineTo(view.x(station.x), view.y(station.y));
      else pen.moveTo(view.x(station.x), view.y(station.y));
      isDown = station.isReverse === isReverse;
    }
    this.stroke(color, clamp(view.scale * 0.2, 3, 5));
  }

  private end(pose: Pose): void {
    const { pen, view, palette } = this;
    const knob = knobOf(view, this.driver.scene, pose);
    this.body(pose, palette.text, 0.06);
    pen.beginPath();
    pen.moveTo(view.x(pose.x), view.y(pose.y));
    pen.lineTo(knob.x, knob.y);
    this.stroke(palette.text, 1.5);
    pen.beginPath();
    pen.arc(knob.x, knob.y, KNOB_PIXELS, 0, 2 * Math.PI);
    pen.fillStyle = palette.floor;
    pen.fill();
    this.stroke(palette.text, 2);
  }
}
