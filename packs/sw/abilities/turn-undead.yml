_id: swTurnUndead0000
name: Turn Undead
type: swAbility
img: systems/psionics/assets/sw/ability.svg
system:
  key: turnUndead
  aliases: [Turning]
  kind: talent
  dice: { count: 3, sides: 6 }
  description: >-
    A cleric drives back the restless dead. The referee reads the total against their hit dice. Ours: the dice.
