_id: necWLasgun000000
name: Lasgun
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: lasgun
  aliases: ["Las gun"]
  profile: { short: 18, long: 24, shortAccuracy: 1, strength: 3, damage: 1, ammo: 2, traits: { plentiful: true } }
  description: >-
    A reliable energy rifle, which reloads with no roll.
