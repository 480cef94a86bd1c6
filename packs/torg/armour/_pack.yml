label: "Torg: Armour"
type: Item
