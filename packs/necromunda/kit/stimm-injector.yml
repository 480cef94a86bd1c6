_id: necKStimmInjecto
name: Stimm injector
type: necromundaKit
img: systems/psionics/assets/necromunda/kit.svg
system:
  key: stimmInjector
  aliases: [Stimm]
  price: 25
  usedUp: true
  does: heal
  dice: { count: 1, sides: 3 }
  range: 1
  description: >-
    For one action, mends D3 Wounds or Flesh Wounds. Ours.
