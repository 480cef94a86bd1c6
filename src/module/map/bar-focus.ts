/** Puts the keyboard's focus in the token bar or, with none, in a strip. False if there is neither. */
export function focusBar(): boolean {
  const first = document.querySelector<HTMLElement>(".psi-docked :is(button, select):enabled");
  first?.focus();
  return first !== null;
}
