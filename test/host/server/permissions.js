import { existsIn, hasPermission, OWNERSHIP, ROLES, TO_CREATE } from "../common/constants.js";
import { DOOR_STATES, DOOR_TYPES } from "../common/map.js";
import { bareKey, getProperty } from "../common/objects.js";
import { isGM, levelIn } from "../common/ownership.js";

const changesOnly = (changes, keys) => Object.keys(changes).every((key) => ["_id", ...keys].includes(bareKey(key)));

const worksDoor = (wall, changes) =>
  wall.door === DOOR_TYPES.DOOR && changesOnly(changes, ["ds"]) && ![wall.ds, changes.ds].includes(DOOR_STATES.LOCKED);

/** Whether `user` may make one write. `data` is the stored or new document, and `line` its ancestors. */
export function mayWrite({ world, user, granted, gmOnlyFields, generation }, { action, type, line, data, changes }) {
  if (type === "User" && action !== "update") return user.role === ROLES.GAMEMASTER;
  if (isGM(user)) return true;
  const can = (permission) => existsIn(generation, permission) && hasPermission(user, permission, granted);
  const owns = (document) => levelIn(document?.ownership, user._id) === OWNERSHIP.OWNER;
  const ownsActorOf = ({ actorId }) => owns(world.actors.find(({ _id }) => _id === actorId));
  const changed = (key) => changes && Object.keys(changes).some((other) => bareKey(other) === key);
  if (changed("ownership") || gmOnlyFields.some((path) => getProperty(changes?.system, path) !== undefined)) {
    return false;
  }

  switch (type) {
    case "User":
      return data._id === user._id && !changed("role");
    case "ChatMessage":
      return data.author === user._id && !changed("author");
    case "Macro":
      return (
        (data.author === user._id || owns(data)) && ((changes?.type ?? data.type) !== "script" || can("MACRO_SCRIPT"))
      );
    case "Combat":
      return action === "update" && changesOnly(changes, ["round", "turn"]) && data.combatants.some(ownsActorOf);
    case "Combatant":
      return ownsActorOf(data) && (!changes || changesOnly(changes, ["initiative", "system", "flags"]));
    case "Token":
      return ownsActorOf(data) && (action === "update" || can(action === "create" ? TO_CREATE.Token : "TOKEN_DELETE"));
    case "Wall":
      return action === "update" && can("WALL_DOORS") && worksDoor(data, changes);
    case "MeasuredTemplate":
      return data.author === user._id && !changed("author") && (action !== "create" || can(TO_CREATE[type]));
    case "Region":
      return action === "create" ? can(TO_CREATE[type]) : owns(data);
    case "Level":
      return false;
  }
  if (type === "Actor" && action === "update") return owns(data);
  if (line.length) return owns((line.find(({ name }) => name === "Actor") ?? line[0]).data);
  if (action === "create") return type in TO_CREATE && can(TO_CREATE[type]);
  return action === "update" && owns(data);
}
