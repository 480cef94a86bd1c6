_id: swBattleAxe00000
name: Battle axe
type: swWeapon
img: systems/psionics/assets/sw/weapon.svg
system:
  key: battleAxe
  aliases: [Battleaxe]
  plus: 1
  description: >-
    A broad, heavy axe.
