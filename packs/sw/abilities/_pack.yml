label: Sample abilities
type: Item
