<h1>Parlour</h1>
