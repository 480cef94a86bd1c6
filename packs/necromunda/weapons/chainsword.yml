_id: necWChainsword00
name: Chainsword
type: necromundaWeapon
img: systems/psionics/assets/necromunda/blade.svg
system:
  key: chainsword
  aliases: ["Chain sword"]
  profile:
    {
      strength: 0,
      addsStrength: true,
      ap: -1,
      damage: 1,
      shortAccuracy: 1,
      traits: { melee: true, parry: true, rending: true },
    }
  description: >-
    A toothed, motor-driven blade.
