"""Fitting the weights of features."""
