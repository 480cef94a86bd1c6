_id: necSCatfall00000
name: Catfall
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: catfall
  aliases: [Cat Fall]
  rule: catfall
  set: agility
  description: >-
    A fall counts as half as high. Ours.
