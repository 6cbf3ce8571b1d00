"""Getting ready for a battle: forces, their points, the plan and deployment. No pixels."""
