_id: necWAxe000000000
name: Axe
type: necromundaWeapon
img: systems/psionics/assets/necromunda/blade.svg
system:
  key: axe
  profile: { strength: 1, addsStrength: true, damage: 1, traits: { melee: true, disarm: true } }
  description: >-
    A heavy blade that can Disarm.
