_id: tftd715c77a45fc3
name: Alertness
type: tftAbility
img: systems/psionics/assets/tft/ability.svg
system:
  key: alertness
  aliases: [Alert]
  iqPoints: 2
  dice: { count: 3 }
  takesAction: false
  description: Notices an ambush or a trap on a total of IQ or less. This talent's rule is Ours.
