_id: necSIronWill0000
name: Iron Will
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: ironWill
  aliases: [Ironwill]
  rule: ironWill
  set: leadership
  description: >-
    While this fighter is neither Seriously Injured nor Out of Action, the side's Bottle checks count one casualty fewer. Ours.
