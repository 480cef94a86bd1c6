_id: tft4a10bbabd6a1d
name: Heavy Crossbow
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: heavyCrossbow
  aliases: [Arbalest]
  dice: 3
  bonus: 0
  st: 15
  reload: 2
  missile: true
  twoHanded: true
  price: 80
  description: "It is shot every third turn. Ours: the price."
