label: Sample characters and monsters
type: Actor
