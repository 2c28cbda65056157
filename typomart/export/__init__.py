"""Write the warehouse's results as a dataset, and publish it."""
