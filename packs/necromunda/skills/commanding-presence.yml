_id: necSCommandingPr
name: Commanding Presence
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: commandingPresence
  aliases: [Commanding]
  rule: commandingPresence
  set: leadership
  description: >-
    One more friend may join a group activation that this fighter leads. Ours.
