_id: necSFastShot0000
name: Fast Shot
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: fastShot
  aliases: [Fastshot]
  rule: fastShot
  set: shooting
  description: >-
    Shoot is a Simple action, so it can be taken twice in an activation. An Unwieldy weapon still takes both actions. Ours.
