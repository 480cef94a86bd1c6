_id: necWSword0000000
name: Sword
type: necromundaWeapon
img: systems/psionics/assets/necromunda/blade.svg
system:
  key: sword
  profile:
    { strength: 0, addsStrength: true, ap: -1, damage: 1, shortAccuracy: 1, traits: { melee: true, parry: true } }
  description: >-
    A blade that can Parry. <strong>Ours.</strong> It has +1 to hit, which only one listing gives it.
