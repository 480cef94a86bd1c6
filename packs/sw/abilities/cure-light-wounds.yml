_id: swCureLightWound
name: Cure Light Wounds
type: swAbility
img: systems/psionics/assets/sw/ability.svg
system:
  key: cureLightWounds
  aliases: [CLW]
  kind: spell
  usesADay: 1
  dice: { count: 1, sides: 6, plus: 1 }
  does: heal
  range: 10
  description: >-
    A cleric's touch closes wounds. Set the uses to the number prepared. Ours: a touch reaches 10 ft.
