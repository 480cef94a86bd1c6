_id: necSSpringUp0000
name: Spring Up
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: springUp
  aliases: [Springup]
  rule: springUp
  set: agility
  description: >-
    Stand Up takes no action. Ours.
