_id: necWFragGrenade0
name: Frag Grenade
type: necromundaWeapon
img: systems/psionics/assets/necromunda/weapon.svg
system:
  key: fragGrenade
  aliases: ["Frag Grenades"]
  profile:
    { long: 3, strength: 3, damage: 1, ammo: 4, thrown: true, blast: 3, traits: { grenade: true, knockback: true } }
  description: >-
    Thrown up to three times the fighter's Strength. A failed Ammo check empties one of its quantity until the game ends.
