_id: necWKrakGrenade0
name: Krak Grenade
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: krakGrenade
  aliases: ["Krak Grenades"]
  profile:
    {
      long: 3,
      longAccuracy: -1,
      strength: 6,
      ap: -2,
      damage: 2,
      ammo: 4,
      thrown: true,
      traits: { demolition: true, grenade: true },
    }
  description: >-
    Thrown up to three times the fighter's Strength, or planted on scenery. <strong>Ours.</strong> What Demolition does is our rule.
