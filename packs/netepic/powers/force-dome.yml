_id: ne254f984ee7b771
name: Force Dome
type: netepicPower
img: systems/psionics/assets/netepic/power.svg
system:
  key: forceDome
  difficulty: 5
  targets: any
  range: { base: 50, step: 10 }
  area:
    shape: template
    size: { base: 12, step: 3 }
    lasts: true
    stops: everything
  effect: figures
  instruction: "No movement, fire or power crosses the dome, either way."
  description: Squat Ancestor Lords. A shell of force closes over a patch of ground. Here it lasts only until the turn ends.
