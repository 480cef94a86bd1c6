_id: necASumpScum0000
name: Sump Scum
type: necromunda
img: systems/psionics/assets/necromunda/fighter.svg
prototypeToken: { actorLink: false }
system:
  stats: { leadership: 8, cool: 8, willpower: 8, intelligence: 8 }
  wounds: { value: 1, max: 1 }
  side: Sump Choir
  hireCost: 30
  notes: "Cheap, and never alone. Put down several, and use Mob attack."
items:
  - from: weapons/stub-gun
  - from: weapons/fighting-knife
