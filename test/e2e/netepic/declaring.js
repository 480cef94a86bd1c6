import { button } from "../support/index.js";

export const rowFor = (prompt, power) => prompt.getByRole("listitem").filter({ hasText: power });

export async function declareFrom(seat, actor, power) {
  await button(await seat.sheet(actor.uuid), power).click();
  await rowFor(seat.prompt(), power).waitFor();
  return seat.prompt();
}

/** Gives the card's id. */
export async function roll(seat, faces) {
  await seat.dice(faces);
  await seat.press(button(seat.prompt(), "Declare and roll"));
  await seat.closeWindows();
  return (await seat.cards()).at(-1).id;
}
