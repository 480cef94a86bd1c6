_id: necWPowerSword00
name: Power Sword
type: necromundaWeapon
img: systems/psionics/assets/necromunda/blade.svg
system:
  key: powerSword
  aliases: ["Powersword"]
  profile: { strength: 1, addsStrength: true, ap: -2, damage: 1, traits: { melee: true, parry: true, power: true } }
  description: >-
    A blade in an energy field, which only another Power weapon can Parry.
