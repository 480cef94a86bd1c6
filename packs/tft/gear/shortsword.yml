_id: tft366458c36dd81
name: Shortsword
type: tftWeapon
img: systems/psionics/assets/tft/weapon.svg
system:
  key: shortsword
  aliases: [Short Sword]
  dice: 2
  bonus: -1
  st: 11
  price: 60
  description: "A short, heavy blade. Ours: the price."
