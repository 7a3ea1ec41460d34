"""Looking ahead: feasibility, the projection and what-ifs. Nothing here is stored."""
