_id: necWFightingKnif
name: Fighting Knife
type: necromundaWeapon
img: systems/psionics/assets/necromunda/blade.svg
system:
  key: fightingKnife
  aliases: ["Knife"]
  profile: { strength: 0, addsStrength: true, ap: -1, damage: 1, traits: { melee: true, backstab: true } }
  description: >-
    Stronger from outside the target's front arc.
