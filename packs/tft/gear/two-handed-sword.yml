_id: tfta15cbc0ac4772
name: Two-handed Sword
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: twoHandedSword
  aliases: [2-handed Sword]
  dice: 3
  bonus: -1
  st: 14
  twoHanded: true
  price: 100
  description: "A sword as tall as a shoulder. Ours: the price."
