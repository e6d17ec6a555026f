// Click, and the hero walks there, around the walls and if it pays around the swamp.
// To run it: npm install phaser vite path/to/taut.tgz, and then npx vite.

import Phaser from "phaser";
import { BLOCKED, Grid, init, Planner, TileFrame } from "taut";

const [EMPTY, SWAMP, WALL] = [-1, 7, 300];
const TILE_SIZE = 32;
const PIXELS_A_SECOND = 300;

const LEVEL = [
  "................",
  "....#......~~~..",
  "....#......~~~..",
  "....#...#..~~~..",
  "....#...#..~~~..",
  "....#...#.......",
  "........#.......",
  "........#.......",
].map((row) => [...row].map((letter) => ({ "#": WALL, "~": SWAMP })[letter] ?? EMPTY));

/** A tileset of 20 × 20 tiles, which a game would load as an image. */
function drawTileset(scene) {
  const pen = scene.make.graphics({}, false);
  for (const [tile, color] of [[WALL, 0x3c4454], [SWAMP, 0x7fb069]])
    pen.fillStyle(color).fillRect((tile % 20) * TILE_SIZE, Math.floor(tile / 20) * TILE_SIZE, TILE_SIZE, TILE_SIZE);
  pen.generateTexture("tiles", 20 * TILE_SIZE, 20 * TILE_SIZE);
}

class Level extends Phaser.Scene {
  create() {
    drawTileset(this);
    const map = this.make.tilemap({ data: LEVEL, tileWidth: TILE_SIZE, tileHeight: TILE_SIZE });
    map.createLayer(0, map.addTilesetImage("tiles"));

    this.planner = new Planner(Grid.fromTiles(map.layer.data, { [WALL]: BLOCKED, [SWAMP]: 5 }));
    this.tiles = new TileFrame(map);

    const { x, y } = this.tiles.center({ x: 1, y: 2 });
    this.trail = this.add.graphics();
    this.hero = this.add.circle(x, y, 0.3 * TILE_SIZE, 0xd1495b);
    this.input.on("pointerdown", ({ worldX, worldY }) => this.walkTo({ x: worldX, y: worldY }));
  }

  walkTo(pixel) {
    const options = { moves: "any", radius: 0.3 };
    const path = this.planner.find(this.tiles.endpoint(this.hero), this.tiles.cellAt(pixel), options);
    if (path.status !== "found") return;

    const points = this.tiles.toPixels(path.points);
    this.trail.clear().lineStyle(2, 0xd1495b).strokePoints(points);
    const tweens = points.slice(1).map((point, leg) => ({
      ...point,
      duration: (1000 * Phaser.Math.Distance.BetweenPoints(points[leg], point)) / PIXELS_A_SECOND,
    }));
    this.walk?.stop();
    if (tweens.length > 0) this.walk = this.tweens.chain({ targets: this.hero, tweens });
  }
}

init().then(() => {
  const size = { width: LEVEL[0].length * TILE_SIZE, height: LEVEL.length * TILE_SIZE };
  window.game = new Phaser.Game({ ...size, type: Phaser.CANVAS, backgroundColor: 0xf4f1ea, scene: Level });
});
