_id: necSTrueGrit0000
name: True Grit
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: trueGrit
  aliases: [Truegrit]
  rule: trueGrit
  set: ferocity
  description: >-
    A hit that would roll several Injury dice against this fighter rolls one fewer. Ours.
