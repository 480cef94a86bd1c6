_id: necWLaspistol000
name: Laspistol
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: laspistol
  aliases: ["Las pistol"]
  profile:
    {
      short: 8,
      long: 12,
      shortAccuracy: 1,
      strength: 3,
      damage: 1,
      ammo: 2,
      traits: { plentiful: true, sidearm: true },
    }
  description: >-
    A reliable energy pistol, which reloads with no roll.
