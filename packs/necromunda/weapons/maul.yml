_id: necWMaul00000000
name: Maul
type: necromundaWeapon
img: systems/psionics/assets/necromunda/blade.svg
system:
  key: maul
  aliases: ["Club", "Maul (Club)"]
  profile: { strength: 0, addsStrength: true, damage: 2, traits: { melee: true } }
  description: >-
    A heavy club. <strong>Ours.</strong> It has no AP, where the 2023 listing gives +1.
