_id: necSGunfighter00
name: Gunfighter
type: necromundaSkill
img: systems/psionics/assets/necromunda/skill.svg
system:
  key: gunfighter
  aliases: [Gun Fighter]
  rule: gunfighter
  set: shooting
  description: >-
    No −1 to hit for firing two pistols. Ours.
