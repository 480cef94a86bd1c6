_id: necWMeltagun0000
name: Meltagun
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: meltagun
  aliases: ["Melta gun"]
  profile:
    {
      short: 6,
      long: 12,
      shortAccuracy: 1,
      strength: 8,
      ap: -4,
      damage: 3,
      ammo: 4,
      traits: { melta: true, scarce: true },
    }
  description: >-
    Deadly at short range. It can't be reloaded in a game.
