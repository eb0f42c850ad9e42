/* Calls the function that starts a compiled module, given its capsule. See sitecustomize.py. */

#include <Python.h>

static PyObject *call(PyObject *self, PyObject *capsule) {
    PyObject *(*start)(void) = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    return start ? start() : NULL;
}

static PyMethodDef methods[] = {{"call", call, METH_O, NULL}, {NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "start_module", NULL, 0, methods};

PyMODINIT_FUNC PyInit_start_module(void) { return PyModule_Create(&module); }
