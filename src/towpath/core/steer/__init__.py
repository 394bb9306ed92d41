"""Steering: which waypoint a ghost may lead to."""
