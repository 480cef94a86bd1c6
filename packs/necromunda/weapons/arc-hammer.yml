_id: necWArcHammer000
name: Arc Hammer
type: necromundaWeapon
img: systems/psionics/assets/necromunda/blade.svg
system:
  key: arcHammer
  aliases: ["Arc Hammer*"]
  profile:
    {
      long: 1,
      strength: 3,
      addsStrength: true,
      ap: -1,
      damage: 3,
      traits: { melee: true, versatile: true, pulverise: true },
    }
  description: >-
    A two-handed hammer with a little reach.
