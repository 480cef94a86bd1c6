import { DEFAULT_LEVEL } from "../../common/map.js";
import { v14 } from "../core/boot.js";
import { deprecated } from "../core/faults.js";
import { defineDeprecated } from "../core/strict.js";
import { viewScene } from "./canvas.js";
import { ClientDocument } from "./client-document.js";
import { Grid, stridesOf } from "./grid.js";
import { deleteLater } from "./operations.js";

export class Scene extends ClientDocument {
  static documentName = "Scene";

  prepareBaseData() {
    this.grid = new Grid(this._source.grid);
  }
  /** The picture lies inside the padding, which is a whole number of grid spaces. Coordinates count from outside it. */
  get dimensions() {
    const { size, distance } = this.grid;
    const [strideX, strideY] = stridesOf(this.grid);
    const { width: sceneWidth, height: sceneHeight, padding } = this;
    const sceneX = Math.ceil((sceneWidth * padding) / strideX) * strideX;
    const sceneY = Math.ceil((sceneHeight * padding) / strideY) * strideY;
    const whole = { width: sceneWidth + 2 * sceneX, height: sceneHeight + 2 * sceneY };
    return { ...whole, sceneX, sceneY, sceneWidth, sceneHeight, size, distance, distancePixels: size / distance };
  }
  getEmbeddedCollection(name) {
    if (v14 && ["MeasuredTemplate", "templates"].includes(name)) deprecated("MeasuredTemplate", "Region");
    return super.getEmbeddedCollection(name);
  }
  get isView() {
    return canvas.scene === this;
  }
  async view() {
    await viewScene(this);
    return this;
  }
  async activate() {
    await this.update({ active: true });
    return this;
  }

  async _preCreate(data, options, user) {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    if (v14 && !this.levels.size) {
      this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: this.name }], initialLevel: DEFAULT_LEVEL });
    }
    return super._preCreate(data, options, user);
  }
  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active) viewScene(this);
  }
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (changed.active) viewScene(this);
  }
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (this.isView) viewScene(null);
    const linked = game.combats.filter((combat) => combat._source.scene === this.id);
    if (userId === game.userId) deleteLater(linked);
  }
}

if (v14) {
  defineDeprecated(Scene.prototype, "templates", "Scene#templates", "Scene#regions", () => []);
  defineDeprecated(Scene.prototype, "background", "Scene#background", "Level#background", function () {
    return this.levels.contents[0]?.background;
  });
}
