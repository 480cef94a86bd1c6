_id: necSBerserker000
name: Berserker
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: berserker
  aliases: [Beserker]
  rule: berserker
  set: ferocity
  description: >-
    One more attack die after a Charge. Ours.
