// What a scene holds besides its tokens.
import { OWNERSHIP } from "../../common/constants.js";
import { DOOR_STATES, DOOR_TYPES } from "../../common/map.js";
import { levelIn } from "../../common/ownership.js";
import { v14 } from "../core/boot.js";
import { ClientDocument } from "./client-document.js";

export class Level extends ClientDocument {
  static documentName = "Level";
}

export class WallDocument extends ClientDocument {
  static documentName = "Wall";

  get isDoor() {
    return v14 ? this.door !== DOOR_TYPES.NONE : undefined;
  }
  get isOpen() {
    return v14 ? this.isDoor && this.ds === DOOR_STATES.OPEN : undefined;
  }
}

export class MeasuredTemplateDocument extends ClientDocument {
  static documentName = "MeasuredTemplate";

  getUserLevel(user = game.user) {
    return this._source.author === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }
}

export class RegionDocument extends ClientDocument {
  static documentName = "Region";

  getUserLevel(user = game.user) {
    return levelIn(this.ownership, user.id);
  }
}
