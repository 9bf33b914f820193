/* The module `hexstead_engine`, which holds all the compiled modules, and is their importer.
 *
 * One binary is smaller than one for each module, and quicker to load. Importing it puts it first
 * on sys.meta_path, so that a compiled module hides its source as it does elsewhere.
 */

#include <Python.h>

/* build.py lists each module there as MODULE(its name, the function that defines it). */
#define MODULE(name, define) PyObject *define(void);
#include "modules.h"
#undef MODULE

typedef struct {
    const char *name;
    PyObject *(*define)(void);
} Compiled;

static const Compiled compiled[] = {
#define MODULE(name, define) {name, define},
#include "modules.h"
    {NULL, NULL},
};

static const Compiled *named(PyObject *name) {
    for (const Compiled *one = compiled; one->name; one++)
        if (PyUnicode_Check(name) && PyUnicode_EqualToUTF8(name, one->name)) return one;
    return NULL;
}

static PyObject *find_spec(PyObject *self, PyObject *args) {
    PyObject *name, *path, *target;
    if (!PyArg_ParseTuple(args, "U|OO", &name, &path, &target)) return NULL;
    if (!named(name)) Py_RETURN_NONE;
    PyObject *Spec = PyImport_ImportModuleAttrString("importlib.machinery", "ModuleSpec");
    if (!Spec) return NULL;
    PyObject *spec = PyObject_CallFunctionObjArgs(Spec, name, self, NULL);
    Py_DECREF(Spec);
    return spec;
}

static PyObject *create_module(PyObject *self, PyObject *spec) {
    PyObject *name = PyObject_GetAttrString(spec, "name");
    if (!name) return NULL;
    const Compiled *one = named(name);
    Py_DECREF(name);
    if (!one) return PyErr_Format(PyExc_ImportError, "%R is not compiled", spec);
    PyModuleDef *definition = (PyModuleDef *)one->define();
    return definition ? PyModule_FromDefAndSpec(definition, spec) : NULL;
}

static PyObject *exec_module(PyObject *self, PyObject *module) {
    PyModuleDef *definition = PyModule_GetDef(module);
    if (!definition) return PyErr_Format(PyExc_ImportError, "%R is not compiled", module);
    if (PyModule_ExecDef(module, definition) < 0) return NULL;
    Py_RETURN_NONE;
}

static int install(PyObject *self) {
    /* Interpreted modules that are already there could not work with compiled ones. */
    if (PyMapping_HasKeyString(PyImport_GetModuleDict(), "hexstead")) {
        PyErr_SetString(PyExc_ImportError, "hexstead_engine must be imported before hexstead");
        return -1;
    }
    return PyList_Insert(PySys_GetObject("meta_path"), 0, self);
}

static PyMethodDef methods[] = {
    {"find_spec", find_spec, METH_VARARGS},
    {"create_module", create_module, METH_O},
    {"exec_module", exec_module, METH_O},
    {NULL},
};
static PyModuleDef_Slot slots[] = {{Py_mod_exec, install}, {0}};
static PyModuleDef engine = {
    PyModuleDef_HEAD_INIT, .m_name = "hexstead_engine", .m_methods = methods, .m_slots = slots,
};

PyMODINIT_FUNC PyInit_hexstead_engine(void) { return PyModuleDef_Init(&engine); }
