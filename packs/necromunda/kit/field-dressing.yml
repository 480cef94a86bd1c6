_id: necKFieldDressin
name: Field dressing
type: necromundaKit
img: systems/psionics/assets/necromunda/kit.svg
system:
  key: fieldDressing
  aliases: [Bandages]
  price: 10
  usedUp: true
  does: heal
  dice: { count: 0, plus: 1 }
  range: 1
  description: >-
    For one action, mends a Wound or a Flesh Wound of its bearer, or of a fighter within 1″. Ours.
