_id: swThievery000000
name: Thievery
type: swAbility
img: systems/psionics/assets/sw/ability.svg
system:
  key: thievery
  aliases: [Thief skills]
  kind: skill
  dice: { count: 1, sides: 6 }
  description: >-
    Locks, traps, pockets and shadows. It works on 2 or less, or as the referee sets. Ours: that chance.
