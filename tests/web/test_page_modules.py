"""What the author of a game's page module relies on."""

# Other people's games import these. Add to the list, and take nothing from it.
KIT = """
Refusal animate ask attempt betBox betControls betNamer bringIntoView button caption card checkbox
chip chipRack confirmed counted dice diceChance dollars enable erase face field figure fitted form
groupBy hostTable html kept languageName linkToKeep lookUp moveButton onTyping oneDrawReferee
openHostedTables
option outcomeOf pressByKeys profit put query recentList recentTotals select setVars settledList
spotKey stack stackOthers stakeBox submitButton svg tableLink textBox tick tokens totalOf wheel
wholeNumber whyFitted withArrowKeys
"""


def test_the_kit_exports_the_names_that_authors_were_promised(visitor):
    visitor.open()
    exported = visitor.page.evaluate("import('./web/kit.js').then(Object.keys)")
    assert sorted(exported) == sorted(KIT.split())
