_id: necWShotgun00000
name: Shotgun
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: shotgun
  aliases:
    [
      "Shotgun - Solid/Scatter",
      "Shotgun - Solid Slug",
      "Shotgun - Solid",
      "Shotgun - Scatter",
      "Shotgun - Scatter Shot",
      "Shotgun (solid & scatter ammo)",
      "Shotgun with solid and scatter ammo",
    ]
  profileName: Solid
  profile: { short: 8, long: 16, shortAccuracy: 1, strength: 4, damage: 2, ammo: 4, traits: { knockback: true } }
  otherProfiles:
    - id: scatter
      profileName: Scatter
      profile: { short: 4, long: 8, shortAccuracy: 2, strength: 2, damage: 1, ammo: 4, traits: { scattershot: true } }
  description: >-
    Solid slugs knock a target back. Scatter shot makes D6 wound rolls for a hit.
