label: "Torg: Weapons"
type: Item
