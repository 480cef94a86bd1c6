_id: necWScrapPistol0
name: Scrap Pistol
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: scrapPistol
  profile: { short: 6, long: 12, shortAccuracy: 1, ammo: 4 }
  description: >-
    A sample pistol. The profile is ours: edit it freely.
